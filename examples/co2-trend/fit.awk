# A straight line by least squares, with its level in the year 2000.
NR > 1 { x = $1 - 2000; n++; sx += x; sy += $2; sxx += x * x; sxy += x * $2 }
END {
    slope = (n * sxy - sx * sy) / (n * sxx - sx * sx)
    printf "{\n  \"slope\": %.6f,\n  \"level\": %.4f\n}\n", slope, (sy - slope * sx) / n
}

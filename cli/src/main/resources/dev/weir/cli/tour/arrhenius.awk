# log(rate) falls in a straight line with 1 / temperature. The slope gives the activation energy in kJ/mol.
{ x = 1 / ($1 + 273.15); y = log($2); n++; sx += x; sy += y; sxx += x * x; sxy += x * y }
END {
    slope = (n * sxy - sx * sy) / (n * sxx - sx * sx)
    printf "{\n  \"energy\": %.4f,\n  \"intercept\": %.5f\n}\n", -slope * 8.314 / 1000, (sy - slope * sx) / n
}

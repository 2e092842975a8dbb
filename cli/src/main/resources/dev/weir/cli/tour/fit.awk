# The rate of first-order decay: the slope of log(absorbance) against time.
NR > 1 { x = $1; y = log($2); n++; sx += x; sy += y; sxx += x * x; sxy += x * y }
END { printf "%s %.7f\n", celsius, -(n * sxy - sx * sy) / (n * sxx - sx * sx) }

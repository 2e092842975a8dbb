# Arrhenius: log(rate) falls in a straight line with 1 / temperature.
{
    printf "Rate at %s C: %s per minute\n", $1, $2
    x = 1 / ($1 + 273.15); y = log($2); n++; sx += x; sy += y; sxx += x * x; sxy += x * y
}
END {
    slope = (n * sxy - sx * sy) / (n * sxx - sx * sx)
    rate = exp((sy - slope * sx) / n + slope / (shelf + 273.15))
    printf "Activation energy: %.1f kJ/mol\n", -slope * 8.314 / 1000
    printf "Half-life at %s C: %.0f minutes\n", shelf, log(2) / rate
}

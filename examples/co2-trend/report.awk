/"slope"/ { slope = $2 + 0 }
/"level"/ { level = $2 + 0 }
END { printf "CO2 rises by %.3f ppm a year. That line reaches %.1f ppm in %s.\n", slope, level + slope * (horizon - 2000), horizon }

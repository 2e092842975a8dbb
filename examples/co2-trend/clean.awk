# Keeps the year, however it is spelled, and its mean.
BEGIN { print "Year,Mean" }
NR > 1 && $2 > 0 { printf "%s,%.2f\n", substr($1, 1, 4), $2 }

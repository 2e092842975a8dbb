/"energy"/ { energy = $2 + 0 }
/"intercept"/ { intercept = $2 + 0 }
END {
    printf "Activation energy: %.1f kJ/mol\n", energy
    printf "Half-life at %s C: %.0f minutes\n", shelf, log(2) / exp(intercept - energy * 1000 / 8.314 / (shelf + 273.15))
}

# yaml-language-server: $schema=../../docs/weir.schema.json
# The trend of annual mean CO2. Add a co2.csv with the columns Year, Mean and Uncertainty, then run `weir sync`.
name: co2-trend
params:
  horizon: 2050
steps:
  clean:
    run: awk -F, -f clean.awk co2.csv > clean.csv
    code: [clean.awk]
    inputs: [co2.csv]
    outputs: [clean.csv]
  fit:
    run: awk -F, -f fit.awk clean.csv > fit.json
    code: [fit.awk]
    inputs: [clean.csv]
    outputs: [fit.json]
  report:
    run: awk -v horizon="$horizon" -f report.awk fit.json > report.txt
    code: [report.awk]
    params: [horizon]
    inputs: [fit.json]
    outputs: [report.txt]

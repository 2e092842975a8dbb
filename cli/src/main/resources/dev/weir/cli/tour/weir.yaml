name: bleaching
params:
  shelf_celsius: 4
steps:
  fit:
    foreach: readings/{celsius}.csv
    run: awk -F, -v celsius="$celsius" -f fit.awk "readings/$celsius.csv" > "rates/$celsius.txt"
    code: [fit.awk]
    outputs: ["rates/{celsius}.txt"]
  report:
    run: awk -v shelf="$shelf_celsius" -f report.awk rates/* > report.txt
    code: [report.awk]
    params: [shelf_celsius]
    inputs: [rates/]
    outputs: [report.txt]

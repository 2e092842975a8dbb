name: bleaching
params:
  shelf_celsius: 4
steps:
  fit:
    foreach: readings/{celsius}.csv
    run: awk -F, -v celsius="$celsius" -f fit.awk "readings/$celsius.csv" > "rates/$celsius.txt"
    code: [fit.awk]
    outputs: ["rates/{celsius}.txt"]
  arrhenius:
    run: awk -f arrhenius.awk rates/* > arrhenius.json
    code: [arrhenius.awk]
    inputs: [rates/]
    outputs: [arrhenius.json]
  report:
    run: awk -v shelf="$shelf_celsius" -f report.awk arrhenius.json > report.txt
    code: [report.awk]
    params: [shelf_celsius]
    inputs: [arrhenius.json]
    outputs: [report.txt]
decide:
  - steps: [fit, arrhenius]
    cost: 10m    # make-believe; steps as quick as these would always rerun
    metrics:
      energy: {file: arrhenius.json, path: /energy, tolerance: 0.5}
    factors:
      readings/25.csv: {uncertainty: {absorbance: 0.002}}
      readings/35.csv: {uncertainty: {absorbance: 0.002}}
      readings/45.csv: {uncertainty: {absorbance: 0.002}}

steps:
  count:
    foreach: in/{name}
    run: wc -l < "in/$name" > "counts/$name"
    outputs: ["counts/{name}"]
  total:
    run: cat counts/* > total.txt
    inputs: [counts/]
    outputs: [total.txt]

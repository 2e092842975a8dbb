stages:
  count:
    foreach: ${names}
    do:
      cmd: mkdir -p counts; wc -l < in/${item} > counts/${item}
      deps: ["in/${item}"]
      outs: ["counts/${item}"]
  total:
    cmd: cat counts/* > total.txt
    deps: [counts]
    outs: [total.txt]

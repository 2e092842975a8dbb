cwlVersion: v1.2
class: Workflow
requirements: {ScatterFeatureRequirement: {}}
inputs: {files: "File[]"}
outputs: {total: {type: File, outputSource: total/joined}}
steps:
  count:
    scatter: file
    in: {file: files}
    out: [lines]
    run:
      class: CommandLineTool
      baseCommand: [wc, -l]
      inputs: {file: stdin}
      outputs: {lines: stdout}
  total:
    in: {files: count/lines}
    out: [joined]
    run:
      class: CommandLineTool
      baseCommand: cat
      inputs: {files: {type: "File[]", inputBinding: {}}}
      stdout: total.txt
      outputs: {joined: stdout}

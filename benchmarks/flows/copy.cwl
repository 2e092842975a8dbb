cwlVersion: v1.2
class: CommandLineTool
baseCommand: cat
inputs: {file: {type: File, inputBinding: {}}, name: string}
stdout: $(inputs.name)
outputs: {joined: stdout}

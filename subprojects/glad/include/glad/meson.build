# Meson outputs cannot name folders, so this target sits where <glad/gl.h> must appear.
generate = '''
"$0" --quiet --reproducible --api=gl:core=3.3 --extensions=GL_KHR_debug --out-path="$1/../.." c &&
mv "$1/../../src/gl.c" "$1/gl.c"
'''.replace('\n', ' ')

generated = custom_target(
  'glad',
  output: ['gl.h', 'gl.c'],
  command: ['sh', '-c', generate, find_program('glad'), '@OUTDIR@'],
)

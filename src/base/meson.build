sources = files(
  'color.c',
  'error.c',
  'param.c',
  'path.c',
  'settings.c',
  'state.c',
  'text.c',
)
uses = [math]

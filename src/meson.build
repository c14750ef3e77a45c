glad = dependency('glad', fallback: 'glad', include_type: 'system')
cglm = dependency('cglm', include_type: 'system', default_options: ['install=false'])
glfw = dependency('glfw3', version: '>=3.3')
egl = dependency('egl')
threads = dependency('threads')

data_dir = get_option('datadir') / 'billow'
data_from_program = data_dir
foreach level : get_option('bindir').split('/')
  data_from_program = '..' / data_from_program
endforeach

layers = {'solvers': solvers}
foreach layer : [
  ['base', [], [math]],
  ['io', ['base'], [dependency('libpng'), dependency('libturbojpeg'), dependency('libexif'), dependency('inih'), threads]],
  ['gl', ['base'], [glad]],
  ['platform', ['base'], [glad, glfw, egl]],
  ['draw', ['gl', 'io'], [cglm, dependency('freetype2', include_type: 'system'), dependency('fontconfig')]],
  ['grids', ['gl'], []],
  ['scenes', ['draw', 'grids', 'solvers'], []],
  ['engine', ['scenes'], []],
  ['app', ['engine', 'platform'], []],
]
  uses = layer[2]
  foreach lower : layer[1]
    uses += layers[lower]
  endforeach
  sources = run_command(list, layer[0], '*.c', 'main.c', check: true).stdout().split()
  args = []
  if layer[0] == 'scenes'
    names = ''
    foreach scene : ['cloth', 'smoke', 'trail', 'spiral', 'gravity', 'ripple', 'fluid', 'shards']
      if import('fs').exists('scenes' / scene + '.c')
        names += 'SCENE(@0@)'.format(scene)
      endif
    endforeach
    args += '-DALL_SCENES=' + names
  endif
  if layer[0] == 'engine' and cc.has_header_symbol('ini.h', 'ini_max_line')
    args += '-DHAVE_INI_OPTIONS'
  endif
  if layer[0] == 'app'
    args += '-DDATA_FROM_PROGRAM="@0@"'.format(data_from_program)
  endif
  built = []
  if sources.length() > 0
    built += static_library(layer[0], sources, c_args: args, include_directories: includes, dependencies: uses)
  endif
  layers += {layer[0]: declare_dependency(link_with: built, include_directories: includes, dependencies: uses)}
endforeach

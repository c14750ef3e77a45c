project(
  'billow',
  'c',
  version: '1.0.0',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-D_DEFAULT_SOURCE',
  '-DBILLOW_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    # Runs repeat only if multiply-adds are fused where the source says so, and nowhere else.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-psabi',
  ),
  language: 'c',
)

public_includes = include_directories('include')
includes = [public_includes, include_directories('src')]
math = cc.find_library('m', required: false)
openmp = dependency('openmp', required: false)
if not openmp.found()
  add_project_arguments('-Wno-unknown-pragmas', language: 'c')
endif

list = ['sh', '-c', 'find "$0" -name "$1" ! -name "${2:-/}" 2>/dev/null | sort']

subdir('src/solvers')

if get_option('visualizer').disable_auto_if(meson.is_subproject()).allowed()
  subdir('src')
  source_link = custom_target(
    output: 'billow-source',
    command: ['ln', '-sfn', meson.project_source_root(), '@OUTPUT@'],
  )
  billow = executable('billow', 'src/app/main.c', link_depends: source_link, dependencies: layers['app'], install: true)
  subdir('src/app/desktop')
  install_subdir('shaders', install_dir: data_dir)
  install_subdir('presets', install_dir: data_dir)
  install_subdir('docs', install_dir: get_option('datadir') / 'doc/billow', strip_directory: true, exclude_files: ['billow.1', 'gallery/draw'])
  install_man('docs/billow.1')
  subdir('tests')
endif

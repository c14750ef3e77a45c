cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

test_includes = include_directories('.')
test_args = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
]
support = declare_dependency(
  compile_args: test_args,
  include_directories: test_includes,
  dependencies: [cmocka, layers['app']],
  link_with: static_library(
    'support',
    run_command(list, 'support', '*.c', check: true).stdout().split(),
    c_args: test_args,
    include_directories: test_includes,
    dependencies: [cmocka, layers['app']],
  ),
)

foreach source : run_command(list, '.', 'test_*.c', 'test_parsers.c', check: true).stdout().split()
  name = import('fs').stem(source)
  wraps = name == 'test_allocations' ? ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc'] : []
  test(name, executable(name, source, link_args: wraps, dependencies: support), timeout: 300)
endforeach

foreach scene : ['fluid', 'ripple']
  if import('fs').exists('validation' / scene + '.c')
    executable('validate_' + scene, 'validation' / scene + '.c', dependencies: support)
  endif
endforeach

xvfb_run = find_program('xvfb-run', required: false)
if xvfb_run.found() and find_program('xdotool', required: false).found()
  test(
    'window',
    xvfb_run,
    args: ['-a', '-s', '-screen 0 1024x768x24 -noreset', files('app/test_window.sh'), billow],
    timeout: 300,
  )
endif

subdir('bench')
subdir('install')
subdir('soak')
subdir('fuzz')
subdir('tools')

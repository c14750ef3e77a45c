cmocka = dependency('cmocka', required: get_option('tests'))
if not cmocka.found()
  subdir_done()
endif

test_includes = include_directories('.')
test_args = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
]
subdir('support')

add_test_setup(
  'default',
  is_default: true,
  timeout_multiplier: 10,
  env: {
    # Mesa would give 4.5, and let through what 3.3 forbids.
    'MESA_GL_VERSION_OVERRIDE': '3.3',
    'MESA_GLSL_VERSION_OVERRIDE': '330',
    # Tests run side by side, so more threads in each would only wait for one another.
    'LP_NUM_THREADS': '0',
    'OMP_WAIT_POLICY': 'passive',
    'MALLOC_PERTURB_': '0',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

# CI runs the `quick` suite under the sanitizers too.
suites = {
  'quick': [
    'app/test_command_line',
    'app/test_controls',
    'base/test_text',
    'cloth/test_cloth_library',
    'cloth/test_cloth_picture',
    'engine/test_dumps',
    'engine/test_finish',
    'engine/test_fixtures',
    'engine/test_presets',
    'engine/test_shaders',
    'engine/test_takes',
    'fluid/test_flow',
    'fluid/test_multigrid',
    'io/test_frame_sink',
    'io/test_image',
    'io/test_npy',
    'io/test_safe_file',
    'particles/test_particles',
    'particles/test_shards',
    'particles/test_smoke',
    'particles/test_spiral',
    'ripple/test_ripple_grid',
    'ripple/test_ripple_scene',
    'trail/test_chain',
    'trail/test_trail_scene',
  ],
  'heavy': [
    'app/test_monkey',
    'cloth/test_cloth_motion',
    'cloth/test_cloth_scene',
    'cloth/test_cloth_tearing',
    'engine/test_wind',
    'fluid/test_fluid_scene',
    'fluid/test_fluid_textbook',
    'gravity/test_gravity_scene',
    'gravity/test_nbody_forces',
    'gravity/test_nbody_motion',
    'particles/test_swarm',
    'ripple/test_ripple_tank',
    'scenes/test_extremes',
    'scenes/test_pictures',
    'scenes/test_repeatable',
  ],
}
foreach suite, sources : suites
  foreach source : sources
    name = source.split('/test_')[1]
    program = executable('test_' + name, source + '.c', dependencies: support)
    test(name, program, suite: suite, depends: billow, priority: suite == 'heavy' ? 1 : 0)
  endforeach
endforeach

wrap_allocators = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc'
if cc.has_link_argument(wrap_allocators)
  program = executable(
    'test_allocations',
    'scenes/test_allocations.c',
    link_args: wrap_allocators,
    dependencies: support,
  )
  test('allocations', program, suite: 'heavy')
endif

xvfb_run = find_program('xvfb-run', required: false)
if xvfb_run.found() and find_program('xdotool', required: false).found()
  test(
    'window',
    xvfb_run,
    args: ['-a', '-s', '-screen 0 1024x768x24 -noreset', files('app/test_window.sh'), billow],
    suite: 'quick',
    priority: 1,
  )
endif

foreach scene : ['fluid', 'ripple']
  executable('validate_' + scene, 'validation' / scene + '.c', dependencies: support)
endforeach

subdir('bench')
subdir('fuzz')
subdir('install')
subdir('soak')
subdir('tools')

# conda-forge ships REBOUND's C library inside its Python package, and does not link it to libm. So
# it is opened at run time, once libm is ready.
rebound_library = run_command(
  'find', get_option('peers') / 'lib', '-path', '*/site-packages/librebound*.so',
  check: false,
).stdout().strip().split('\n')[0]

if rebound_library != ''
  peer_sources += files('rebound_peer.c')
  peer_args += '-DHAVE_REBOUND'
  peer_deps += declare_dependency(
    compile_args: [
      '-isystem' + import('fs').parent(rebound_library) / 'src',
      '-DREBOUND_LIBRARY="@0@"'.format(rebound_library),
    ],
    dependencies: cc.find_library('dl', required: false),
  )
endif

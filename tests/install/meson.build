test(
  'install',
  find_program('test_install.sh'),
  args: [meson.project_build_root(), get_option('prefix')],
  depends: [billow, libbillow],
  suite: 'install',
)

project('glad', 'c', default_options: ['warning_level=0', 'werror=false'])

subdir('include/glad')

glad_dep = declare_dependency(
  sources: generated[0],
  include_directories: include_directories('include'),
  link_with: static_library('glad', generated, include_directories: 'include'),
)
meson.override_dependency('glad', glad_dep)

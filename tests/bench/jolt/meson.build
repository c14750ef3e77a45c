jolt_prefix = get_option('peers')
if import('fs').is_dir(jolt_prefix / 'include/Jolt') and add_languages('cpp', native: false, required: false)
  jolt_library = meson.get_compiler('cpp').find_library('Jolt', dirs: jolt_prefix / 'lib')
  # As conda-forge built it (lib/cmake/Jolt/JoltConfig.cmake); Jolt refuses any others.
  jolt_args = [
    '-DNDEBUG',
    '-DJPH_SHARED_LIBRARY',
    '-DJPH_CROSS_PLATFORM_DETERMINISTIC',
    '-DJPH_OBJECT_STREAM',
    '-mavx2',
    '-mbmi',
    '-mlzcnt',
    '-mf16c',
  ]
  peer_args += '-DHAVE_JOLT'
  peer_deps += declare_dependency(
    link_with: static_library(
      'jolt-sheet',
      'sheet.cpp',
      cpp_args: jolt_args + ['-isystem', jolt_prefix / 'include'],
      include_directories: includes,
      override_options: ['cpp_std=c++17'],
      build_by_default: false,
    ),
    dependencies: jolt_library,
    # It needs the newer C++ library that lies beside it.
    link_args: ['-L' + jolt_prefix / 'lib', '-Wl,-rpath,' + jolt_prefix / 'lib'],
  )
endif

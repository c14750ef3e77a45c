peer_sources = []
peer_args = []
peer_deps = []
if get_option('peers') != ''
  foreach peer : ['jolt', 'rebound']
    if import('fs').exists(peer / 'meson.build')
      subdir(peer)
    endif
  endforeach
endif

sources = ['bench.c', 'main.c']
sections = ''
foreach section : ['gravity', 'cloth', 'particles', 'fluid', 'ripple', 'wind', 'export', 'frames', 'window']
  if import('fs').exists(section + '.c')
    sources += section + '.c'
    sections += 'SECTION(@0@)'.format(section)
  endif
endforeach

executable(
  'bench',
  sources + peer_sources,
  c_args: peer_args + ['-DALL_SECTIONS=' + sections],
  dependencies: [support, peer_deps],
  build_by_default: false,
)

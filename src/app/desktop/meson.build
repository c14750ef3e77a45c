share = get_option('datadir')
install_data('billow.desktop', install_dir: share / 'applications')
install_data('billow.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data('completion.bash', rename: 'billow', install_dir: share / 'bash-completion/completions')

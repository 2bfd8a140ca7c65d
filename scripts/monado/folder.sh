# Where Monado's tree is kept. Sourced by the scripts beside it.
monado_folder=${UMWELT_MONADO:-${XDG_CACHE_HOME:-${HOME:-/var/tmp}/.cache}/umwelt/monado}
monado_root=$monado_folder/root

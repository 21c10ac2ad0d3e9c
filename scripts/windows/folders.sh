# Where Wine, its Debian and Windows' Python are kept between runs. Delete it to start afresh.
wine_folder=${CLUBROOM_WINE_FOLDER:-/var/tmp/clubroom-wine}

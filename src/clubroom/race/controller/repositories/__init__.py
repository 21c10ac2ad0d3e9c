"""A protocol for each subject's repository, which `storage` fulfils. Most extend `base`'s."""

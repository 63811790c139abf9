"""The errors that callers can expect. Each message is one sentence: the file, the place and the remedy."""


class KgError(Exception):
    """Base of every expected failure."""


class InputError(KgError):
    """A file, a setting or an argument cannot be used as it is."""


class ServiceError(KgError):
    """A wiki, an endpoint or a store refused a request or answered it badly."""

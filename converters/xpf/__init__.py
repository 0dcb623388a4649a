"""XPF, the XML format of XWord Info."""

NAMESPACE = "xpf"

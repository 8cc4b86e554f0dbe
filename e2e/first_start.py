def operator_link(server):
    """The single-use link that the first start prints."""
    return next(line for line in server.output if "/operator/start#" in line).split()[-1]

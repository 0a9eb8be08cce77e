plumb_module(audit USES travel)

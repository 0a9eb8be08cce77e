plumb_module(viewer USES client world)

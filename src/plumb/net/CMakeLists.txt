plumb_module(net USES base coords LIBRARIES ENet::enet)

plumb_test(gamedata plumb::gamedata)

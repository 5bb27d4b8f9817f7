from game.table.thinker import keep_to_one_core

keep_to_one_core()

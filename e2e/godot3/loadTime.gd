extends "harness.gd"
# Times each cell from its imported files to a node in the tree. Nothing is held between runs, so none is cached.


func play():
	var Cell = load("res://addons/spanwright/cell.gd")
	for id in input.cells:
		report[id] = {"times": []}
		for _run in range(input.runs):
			assert(not ResourceLoader.has_cached("res://%s.glb" % id))
			var start = OS.get_ticks_usec()
			var cell = Cell.new()
			cell.cell = load("res://%s.glb" % id)
			root.add_child(cell)
			report[id].times.append((OS.get_ticks_usec() - start) / 1000.0)
			report[id].cables = cell.data.cables.size()
			cell.free()
			yield(self, "idle_frame")

extends "harness.gd"
# Times a live cell against the same cell baked, each until it is ready to draw.
# A cold one must read its style's kit too, as only the first cell in a style does.

const Kits = preload("res://addons/spanwright/live/kits.gd")
const ROUNDS = 9


func play():
	var times = {}
	for _round in ROUNDS:
		for state in ["slack", "broken", "fallen"]:
			Kits.kept.clear()
			for kind in ["baked", "cold", "live"]:
				var ending = ".glb" if kind == "baked" else ".live.json"
				var start = Time.get_ticks_usec()
				var cell = SpanwrightCell.load_cell("res://" + state + ending)
				root.add_child(cell)
				times.get_or_add(state + " " + kind, []).append(Time.get_ticks_usec() - start)
				# Twenty at once take about as long as a load, so a busy machine slows both alike.
				var whole = cell.get_cable_ids().filter(func(id): return cell.get_form(id) == "whole").slice(0, 20)
				start = Time.get_ticks_usec()
				for id in whole:
					cell.cut(id, 0.3)
				if whole:
					times.get_or_add(state + " cut", []).append((Time.get_ticks_usec() - start) / whole.size())
				cell.free()
				await process_frame
	for id in ["broken", "town"]:
		var cell = SpanwrightCell.load_cell("res://%s.live.json" % id)
		root.add_child(cell)
		for _frame in 500:
			var start = Time.get_ticks_usec()
			cell.play_time += 1.0 / 60.0
			times.get_or_add(id + " frame", []).append(Time.get_ticks_usec() - start)
		cell.free()
	for key in times:
		times[key].sort()
		report[key] = times[key][times[key].size() >> 1] / 1000.0

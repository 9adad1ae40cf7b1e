extends "harness.gd"
# Times stringing at load against obvious.gd, each until it is ready to draw. The two take turns.

const MarkedLevel = preload("res://marked_level.gd")
const Obvious = preload("res://obvious.gd")
const ROUNDS = 11

var times = {}
var longest = 0
var last = 0


func play():
	var exported = JSON.parse_string(FileAccess.get_file_as_string("res://town.cell.json"))
	process_frame.connect(watch)
	input.street.cell.state = "fallen"
	await time_frames("first frame", string_in_background)
	for _round in ROUNDS:
		for state in input.states:
			var start = Time.get_ticks_usec()
			Obvious.run(exported)
			start = note("obvious", start)
			input.street.cell.state = state
			var cell = SpanwrightCell.string_cell(input.street)
			root.add_child(cell)
			note(state, start)
			report.cables = cell.get_cable_ids().size()
			cell.free()
	var level = MarkedLevel.build(input.level)
	root.add_child(level)
	for _round in 5:
		var start = Time.get_ticks_usec()
		SpanwrightCell.string_markers(level, {"mess": 1}).free()
		note("markers", start)
		await time_frames("description frame", string_in_background)
		await time_frames("markers frame", func(): return await SpanwrightCell.string_markers_async(level, {"mess": 1}))
	for key in times:
		times[key].sort()
		report[key] = times[key][times[key].size() >> 1] / 1000.0


func string_in_background():
	var cell = await SpanwrightCell.string_cell_async(input.street)
	root.add_child(cell)
	return cell


func note(key, start):
	var now = Time.get_ticks_usec()
	times.get_or_add(key, []).append(now - start)
	return now


# The clock is not real here, so each frame sleeps to give the other thread time.
func watch():
	longest = max(longest, Time.get_ticks_usec() - last)
	OS.delay_usec(2000)
	last = Time.get_ticks_usec()


func time_frames(key, work):
	await process_frame
	longest = 0
	var cell = await work.call()
	await process_frame
	times.get_or_add(key, []).append(longest)
	cell.free()

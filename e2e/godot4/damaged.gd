extends "harness.gd"
# Loads each file twice, since a kit is kept after the first time.


func play():
	report.loaded = []
	for path in input.paths + input.paths:
		var cell = SpanwrightCell.load_cell("res://" + path)
		if cell:
			report.loaded.append(path)
			cell.free()

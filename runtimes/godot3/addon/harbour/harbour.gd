tool
# A cell's seas, floaters, moorings and winches.

const Floater = preload("floater.gd")
const Sea = preload("sea.gd")
const Waves = preload("waves.gd")
const Winch = preload("winch.gd")

# Nodes, by id.
var winches = {}

var _seas = {}
var _floaters = {}
var _moorings = []


func build(model, data):
	for sea in data.get("seas", []):
		var node = Sea.new()
		node.build(sea)
		model.add_child(node)
		_seas[sea["id"]] = node
	for floater in data.get("floaters", []):
		var node = model.find_node(floater["node"], true, false)
		_floaters[floater["id"]] = Floater.new(floater, _seas[floater["sea"]].sea, node)
	for winch in data.get("winches", []):
		winches[winch["id"]] = Winch.new()
		winches[winch["id"]].build(winch, model)
	for mooring in data.get("moorings", []):
		for wire in data["wires"]:
			var node = model.find_node(wire["node"], true, false) if wire["id"] == mooring["id"] else null
			if node:
				_moorings.append({"wire": mooring, "node": node, "rest": node.transform})


func show_play(cell):
	for each in _seas.values() + _floaters.values():
		each.show_time(cell.play_time)
	for mooring in _moorings:
		_stretch(mooring)
	for node in winches.values():
		var carrier = node.winch.get("building")
		if _floaters.has(carrier):
			var top = _vector(node.winch["at"])
			node.translation = top + _shift(carrier, top)
		node.show_play(cell.playing)


# Of the highest sea there, or null if there is none.
func height_at(x, z, time):
	var found = null
	for node in _seas.values():
		if Waves.covers(node.sea, x, z) and (found == null or node.sea["at"][1] > found["at"][1]):
			found = node.sea
	return null if found == null else Waves.height(found, x, z, time)


# A wire's shape is linear in its two ends, so shearing its node hangs it again without touching a vertex.
func _stretch(mooring):
	var wire = mooring["wire"]
	var first = _vector(wire["points"].front())
	var last = _vector(wire["points"].back())
	var start = _shift(wire["floaters"].front(), first)
	var gain = _shift(wire["floaters"].back(), last) - start
	var per_metre = (last - first) / max(first.distance_squared_to(last), 0.0001)
	var placed = mooring["rest"]
	placed.basis = Basis(Vector3.RIGHT + gain * per_metre.x, Vector3.UP + gain * per_metre.y, Vector3.BACK + gain * per_metre.z)
	placed.origin += start + gain * per_metre.dot(placed.origin - first)
	mooring["node"].transform = placed


func _shift(floater, point):
	return _floaters[floater].shift_of(point) if _floaters.has(floater) else Vector3.ZERO


func _vector(list):
	return Vector3(list[0], list[1], list[2])

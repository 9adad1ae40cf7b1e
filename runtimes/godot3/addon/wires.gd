tool
# A cell's hand-placed wires, each with a switch.

const CableMesh = preload("cable_mesh.gd")

# Whether each wire is on, by id.
var switches = {}
var _drawn = {}


func build(model, data):
	for wire in data["wires"]:
		switches[wire["id"]] = wire["on"]
		var node = model.find_node(wire["node"], true, false)
		if node is MeshInstance:
			_drawn[wire["id"]] = CableMesh.new(node, wire["uniforms"], data["cullMargin"])


func show_play(cell):
	for id in _drawn:
		_drawn[id].show_play(cell, cell.powered and switches[id])

tool
# A cell's cables: one mesh, and a light on at most two live ends.

const Constants = preload("constants.gd")
const CableMesh = preload("cable_mesh.gd")
const Sparks = preload("sparks.gd")

var _drawn
var _meshes = {}
var _lit_ends = {}
var _lights = []


func build(model, data):
	for state in Constants.STATES:
		_lit_ends[state] = []
		var imported = model.find_node("cables_" + state, true, false)
		if imported == null:
			push_error("Spanwright: cables_%s is missing from the imported %s.glb. Delete its .import file and export again." % [state, data["id"]])
			continue
		# A state with no cables is a bare node.
		if imported is MeshInstance:
			_meshes[state] = imported.mesh
		imported.free()

	var node = MeshInstance.new()
	node.name = "cables"
	node.translation = _vector(data["origin"])
	model.add_child(node)
	_drawn = CableMesh.new(node, data["uniforms"], data["cullMargin"])

	for end in data["liveEnds"]:
		if end["light"]:
			_lit_ends[end["state"]].append(end)
	for index in range(Constants.MOST_LIGHTS):
		var light = OmniLight.new()
		light.name = "light_%d" % index
		light.omni_range = Constants.LIGHT_RANGE
		# The two engines fade a light by different laws. These give much the same pool.
		light.omni_attenuation = 2.0
		light.light_bake_mode = Light.BAKE_DISABLED
		model.add_child(light)
		_lights.append(light)


func show_play(cell):
	var state = cell.get_shown_state()
	if _drawn.node.mesh != _meshes.get(state):
		_drawn.node.mesh = _meshes.get(state)
	_drawn.show_play(cell, cell.powered)

	var ends = _lit_ends[state]
	var step = Sparks.step_at(cell.play_time)
	for index in range(_lights.size()):
		var light = _lights[index]
		light.visible = cell.powered and _drawn.node.visible and index < ends.size()
		if light.visible:
			var end = ends[index]
			light.translation = _vector(end["at"]) + Vector3.UP * Constants.LIGHT_LIFT
			light.light_energy = cell.light_energy * Sparks.light_level(int(end["phase"]), step, cell.reduced_flashing)


func _vector(list):
	return Vector3(list[0], list[1], list[2])

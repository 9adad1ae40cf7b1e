@tool
extends "world.gd"
## The boxes and the ground of a described cell, which cables meet exactly as in the editor.

const BoxSurroundings = preload("../shapes/box_surroundings.gd")
const Ground = preload("../layout/ground.gd")
const Layout = preload("../layout/layout.gd")
const PlanIndex = preload("../geometry/plan_index.gd")
const Solid = preload("../geometry/solid.gd")

# Far more than the solver's error, so a cable whose estimate clears by this needs no exact curve.
const _MARGIN = 1e-4
const _DEEPEST_FIRST: Array[int] = [Cable.State.BROKEN, Cable.State.SLACK, Cable.State.TAUT]

var _ground: Ground
var _solids: Array[Solid]
var _index: PlanIndex
var _into: Array[Transform3D] = []


func _init(layout: Layout) -> void:
	origin = layout.origin
	streets = layout.streets
	_ground = layout.ground
	_solids = layout.solids
	_index = layout.index
	for solid in _solids:
		_into.append(solid.seen_from(origin.x, origin.y, origin.z, 1.0, 0.0))


## Returns the height of the ground beneath a place in the world.
func ground_under(x: float, _y: float, z: float) -> float:
	return _ground.height_at(x, z)


## Returns the top of what is beneath a point.
func height_beneath(point: Vector3) -> float:
	var x := origin.x + point.x
	var z := origin.z + point.z
	var height := _ground.height_at(x, z) - origin.y
	for index in _index.near(PlanIndex.column(x, z, x, z, 0.0)):
		var solid := _solids[index]
		var own := _into[index] * point
		if own.y > 0.0 and absf(own.x) < solid.width / 2.0 and absf(own.z) < solid.depth / 2.0:
			height = maxf(height, point.y - maxf(0.0, own.y - solid.top_at(own.x, own.z)))
	return height


## Returns, for each point, the free metres round it and below it, up to [param most].
func measure_room(points: PackedVector3Array, most: float) -> PackedVector2Array:
	var room := PackedVector2Array()
	var bounds := AABB(points[0], Vector3.ZERO)
	for point in points:
		var height := origin.y + point.y
		if height - _ground.highest < most:
			height -= _ground.height_at(origin.x + point.x, origin.z + point.z)
		else:
			height = most
		room.append(Vector2(height, height))
		bounds = bounds.expand(point)
	bounds.position += origin
	for index in _index.near(bounds.grow(most)):
		var solid := _solids[index]
		var high := Vector3(solid.width / 2.0, solid.height, solid.depth / 2.0)
		var low := Vector3(-high.x, 0.0, -high.z)
		var slopes := solid.slopes
		var i := 0
		for own in _into[index] * points:
			var gap := own - own.clamp(low, high)
			var around := gap.length()
			if around < most:
				for j in range(0, slopes.size(), 3):
					var normal := Vector3(-slopes[j + 1], 1.0, -slopes[j + 2])
					around = maxf(around, (normal.dot(own) - slopes[j]) / normal.length())
				var is_over := gap.x == 0.0 and gap.z == 0.0 and own.y > 0.0
				var below := own.y - solid.top_at(own.x, own.z) if is_over else most
				room[i] = room[i].min(Vector2(around, below))
			i += 1
	return room


## Returns what a curve from one fixing toward another meets when it comes down.
func surroundings_of(from: Fixing, to: Fixing, curve: Catenary) -> Surroundings:
	var around := BoxSurroundings.new(from, to, curve)
	var bounds := PlanIndex.column(from.x, from.z, to.x, to.z, Surroundings.MOST_STRAY)
	around.set_ground(_ground)
	for index in _index.near(bounds):
		around.add_solid(_solids[index])
	return around


func _is_clear(cable: Cable) -> bool:
	var a := cable.from
	var b := cable.to
	var x := a.x
	var y := a.y
	var z := a.z
	var dx := b.x - x
	var dz := b.z - z
	var lowest := minf(y, b.y) - cable.sag_in(Cable.State.BROKEN) * cable.span - _MARGIN
	var assured := lowest - _ground.highest
	if assured < clearance or assured < street_clearance:
		var needed := _needed_by(cable)
		if assured < needed:
			var deepest := cable.curve_in(Cable.State.BROKEN)
			if not _ground.is_cleared(deepest, x, y, z, dx, dz, needed - SLACK):
				return false
	var bounds := AABB(Vector3(x, lowest, z), Vector3(dx, maxf(y, b.y) - lowest, dz)).abs()
	for index in _index.near(bounds):
		var solid := _solids[index]
		var cosine := solid.cosine
		var sine := solid.sine
		var px := x - solid.x
		var pz := z - solid.z
		var sx := cosine * px - sine * pz
		var sz := cosine * pz + sine * px
		var rx := cosine * dx - sine * dz
		var rz := cosine * dz + sine * dx
		var over := solid.clip(sx, sz, rx, rz, Solid.TOUCH)
		if over.is_empty():
			continue
		# The other curves hang above the deepest, so they clear whatever it passes over.
		var sy := y - solid.y
		var deepest := cable.curve_in(Cable.State.BROKEN)
		if sy + deepest.height_at(deepest.lowest_share(over[0], over[1], 0.0)) >= solid.height:
			continue
		for state in _DEEPEST_FIRST:
			if solid.is_entered(cable.curve_in(state), sx, sy, sz, rx, rz, over):
				return false
	return true

@tool
extends RefCounted
## Finds things by their bounds. Those are 32-bit and err on the large side, so the caller makes
## the exact test.

const _SIDE = 16.0
const _MOST_WITHOUT_GRID = 64
# What covers more squares is looked at by every search.
const _MOST_SQUARES = 64
const _ANY_HEIGHT = 1e9

var _bounds: Array[AABB] = []
var _squares: Dictionary[Vector2i, PackedInt32Array] = {}
var _large := PackedInt32Array()
var _last_search := PackedInt32Array()
var _searches := 0


## Returns bounds that hold a rectangle in plan at any height, and [param reach] metres round it.
static func column(x0: float, z0: float, x1: float, z1: float, reach: float) -> AABB:
	var size := Vector3(x1 - x0, 2.0 * _ANY_HEIGHT, z1 - z0)
	return AABB(Vector3(x0, -_ANY_HEIGHT, z0), size).abs().grow(reach)


## Returns more metres than 32 bits can be wrong by, within these bounds.
static func error_in(bounds: AABB) -> float:
	var corner := bounds.position.abs() + bounds.size
	return 0.002 + 5e-7 * (corner.x + corner.z + (corner.y if corner.y < _ANY_HEIGHT else 0.0))


## Adds a thing. Things are numbered from 0, in the order in which they are added.
func add(bounds: AABB) -> void:
	var index := _bounds.size()
	var grown := bounds.grow(error_in(bounds))
	_bounds.append(grown)
	_last_search.append(0)
	var first := Vector3i((grown.position / _SIDE).floor())
	var last := Vector3i((grown.end / _SIDE).floor())
	if (last.x - first.x + 1) * (last.z - first.z + 1) > _MOST_SQUARES:
		_large.append(index)
		return
	for x in range(first.x, last.x + 1):
		for z in range(first.z, last.z + 1):
			var square := Vector2i(x, z)
			if not _squares.has(square):
				_squares[square] = PackedInt32Array()
			_squares[square].append(index)


## Returns the numbers of the things that may reach into [param bounds].
func near(bounds: AABB) -> PackedInt32Array:
	var found := PackedInt32Array()
	if _bounds.size() > _MOST_WITHOUT_GRID:
		var first := Vector3i((bounds.position / _SIDE).floor())
		var last := Vector3i((bounds.end / _SIDE).floor())
		if (last.x - first.x + 1) * (last.z - first.z + 1) < _bounds.size():
			return _search(bounds, first, last)
	var index := 0
	for other in _bounds:
		if other.intersects(bounds):
			found.append(index)
		index += 1
	return found


func _search(bounds: AABB, first: Vector3i, last: Vector3i) -> PackedInt32Array:
	var found := PackedInt32Array()
	_searches += 1
	for index in _large:
		if _bounds[index].intersects(bounds):
			found.append(index)
	for x in range(first.x, last.x + 1):
		for z in range(first.z, last.z + 1):
			var square := Vector2i(x, z)
			if not _squares.has(square):
				continue
			for index in _squares[square]:
				if _bounds[index].intersects(bounds) and _last_search[index] != _searches:
					_last_search[index] = _searches
					found.append(index)
	return found

extends Node3D
## A street that the game makes as it runs. It draws its own houses, and describes them to Spanwright.

const STYLES = ["fantasy", "steampunk", "cyberpunk", "house", "meat", "eldritch"]
const WALLS = [Color("b59c82"), Color("9a8a8f"), Color("c2a877"), Color("87949b")]
const DEPTH = 8.0

## One recipe serves every house, since its size is a pair of parameters.
const HOUSE = {
	"id": "house",
	"kind": "building",
	"parameters": [{"id": "width", "value": 7}, {"id": "height", "value": 8}],
	"parts": [{
		"id": "walls",
		"at": [0, 0, 0],
		"size": ["width", "height", DEPTH],
		"fixings": [{
			"id": "eaves",
			"kind": "wallTop",
			"at": [0.1, 0.95, 1],
			"offset": [0, 0, 0.15],
			"row": {"to": [0.9, 0.95, 1], "spacing": 0.8},
		}],
	}],
}

## What [method SpanwrightCell.string_cell] takes.
var description: Dictionary

var _random := RandomNumberGenerator.new()


## Builds the houses. The same number gives the same street.
func build(number: int) -> void:
	_random.seed = number
	var buildings := []
	for side: float in [-1.0, 1.0]:
		var x := -20.0
		while x < 30.0:
			var floors := _random.randi_range(2, 4)
			var size := Vector3(_random.randf_range(6.0, 9.0), 1.2 + 2.8 * floors, DEPTH)
			var at := Vector3(x + size.x / 2.0, 0.0, side * _random.randf_range(9.0, 10.5))
			var yaw := 180.0 if side > 0.0 else 0.0
			_add_house(Transform3D(Basis(Vector3.UP, deg_to_rad(yaw)), at), size, floors)
			buildings.append({
				"id": "house-%d" % buildings.size(),
				"recipe": "house",
				"at": [at.x, at.y, at.z],
				"yaw": yaw,
				"parameters": {"width": size.x, "height": size.y},
			})
			x += size.x + _random.randf_range(0.5, 2.5)
	var style: String = STYLES[number % STYLES.size()]
	var cell := {"id": "made", "style": style, "mess": 0.7, "seed": number, "state": "slack", "buildings": buildings}
	description = {"recipes": [HOUSE], "cell": cell}


func _add_house(placed: Transform3D, size: Vector3, floors: int) -> void:
	_add_box(placed.translated_local(Vector3.UP * size.y / 2.0), size, WALLS[_random.randi() % WALLS.size()])
	_add_box(placed.translated_local(Vector3.UP * (size.y + 0.15)), Vector3(size.x + 0.2, 0.3, DEPTH + 0.2), Color("54484a"))
	for storey in floors:
		for across: float in [-0.27, 0.27]:
			var at := Vector3(across * size.x, 1.9 + 2.8 * storey, DEPTH / 2.0)
			_add_box(placed.translated_local(at), Vector3(1.0, 1.3, 0.06), Color("2a3446"))


func _add_box(placed: Transform3D, size: Vector3, color: Color) -> void:
	var paint := StandardMaterial3D.new()
	paint.albedo_color = color
	var box := BoxMesh.new()
	box.size = size
	box.material = paint
	var node := MeshInstance3D.new()
	node.mesh = box
	node.transform = placed
	add_child(node)

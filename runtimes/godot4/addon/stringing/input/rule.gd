@tool
extends RefCounted
## What one value of a description may be. It is made from the editor's own JSON Schemas.

const Ids = preload("ids.gd")
const Problems = preload("problems.gd")
const Rule = preload("rule.gd")

const _TYPES = {
	"number": TYPE_FLOAT,
	"integer": TYPE_FLOAT,
	"string": TYPE_STRING,
	"boolean": TYPE_BOOL,
	"array": TYPE_ARRAY,
	"object": TYPE_DICTIONARY,
}
const _NOUNS = {
	TYPE_FLOAT: "a number",
	TYPE_STRING: "text",
	TYPE_BOOL: "true or false",
	TYPE_ARRAY: "a list",
	TYPE_DICTIONARY: "a dictionary",
}

var _schema: Dictionary
var _type: int
# Of a number, or of the length of a text or a list.
var _least: float
var _most: float
var _is_whole: bool
var _is_special: bool
var _words: Array
var _pattern: RegEx
var _options: Array[Rule] = []
var _items: Array[Rule] = []
var _keys: Dictionary[String, Rule] = {}
var _other_keys: Rule
var _required: Array
var _defaults := {}


func _init(schema: Dictionary) -> void:
	_schema = schema
	_type = _TYPES.get(schema.get("type"), TYPE_NIL)
	_is_whole = schema.get("type") == "integer"
	_is_special = schema.has("refused") or schema.has("version2")
	_least = schema.get("least", -1e300)
	_most = schema.get("most", 1e300)
	_words = schema.get("enum", [])
	_required = schema.get("required", [])
	if schema.has("pattern"):
		_pattern = RegEx.create_from_string(schema.pattern)
	for option: Dictionary in schema.get("anyOf", []):
		_options.append(Rule.new(option))
	for item: Dictionary in schema.get("items", []):
		_items.append(Rule.new(item))
	if schema.has("values"):
		_other_keys = Rule.new(schema["values"])
	for key: String in schema.get("properties", {}):
		_keys[key] = Rule.new(schema.properties[key])
		if schema.properties[key].has("default"):
			_defaults[key] = schema.properties[key]["default"]


## Returns a copy of a value with its defaults, in which every number is a float and every point a
## list. If that adds to [param problems], the copy is of no use.
func read(given: Variant, problems: Problems) -> Variant:
	if not _options.is_empty():
		return _option_for(given).read(given, problems)
	var value: Variant = given if typeof(given) == _type else _converted(given)
	if typeof(value) != _type:
		if _type != TYPE_NIL:
			problems.add("expected %s, but found %s" % [_NOUNS[_type], _shown(given)])
		return given
	if _type == TYPE_FLOAT:
		if not (value >= _least and value <= _most) or (_is_whole and value != floorf(value)):
			var noun := "a whole number" if _is_whole else "a number"
			problems.add("expected %s%s, but found %s" % [noun, _range(), _shown(given)])
	elif _type == TYPE_STRING:
		return _read_text(value, problems)
	elif _type == TYPE_ARRAY:
		return _read_list(value, problems)
	elif _type == TYPE_DICTIONARY:
		return _read_dictionary(value, problems)
	return value


func _option_for(given: Variant) -> Rule:
	var type := TYPE_STRING if given is StringName else typeof(given)
	for option in _options:
		if option._type == type:
			return option
	return _options[0]


# Takes Godot's own types, and what the editor forgives in a file.
func _converted(given: Variant) -> Variant:
	var is_text := given is String or given is StringName
	match _type:
		TYPE_FLOAT:
			if given is int:
				return float(given)
			if is_text and str(given).strip_edges().is_valid_float():
				return str(given).to_float()
		TYPE_STRING:
			if is_text or given is int or given is float:
				return str(given) if is_text else _shown(given)
			if given is Color:
				return "#" + given.to_html(false)
		TYPE_BOOL:
			if is_text:
				return {"true": true, "false": false}.get(str(given).strip_edges().to_lower())
		TYPE_ARRAY:
			if given is Vector3 or given is Vector3i:
				return [given.x, given.y, given.z]
			if given is Vector2 or given is Vector2i:
				return [given.x, given.y]
			if typeof(given) >= TYPE_PACKED_BYTE_ARRAY:
				return Array(given)
	return null


func _read_text(text: String, problems: Problems) -> String:
	if not _words.is_empty() and not _words.has(text):
		for word: String in _words:
			if word.nocasecmp_to(text.strip_edges()) == 0:
				return word
		problems.add("expected one of %s, but found %s" % [_words, _shown(text)])
	elif text.length() < _least:
		problems.add("it cannot be empty")
	elif text.length() > _most:
		problems.add("it is over the limit of %d characters" % _most)
	elif _pattern and not _pattern.search(text):
		problems.add("expected %s, but found %s" % [_schema.expected, _shown(text)])
	return text


func _read_list(list: Array, problems: Problems) -> Array:
	var copy := []
	if list.size() < _least or list.size() > _most:
		problems.add("expected a list with a length%s, but it has %d" % [_range(), list.size()])
		return copy
	var path := problems.path
	var last_rule := _items.size() - 1
	var ids := {}
	for item: Variant in list:
		var rule := _items[mini(copy.size(), last_rule)]
		var first := rule if rule._options.is_empty() else rule._options[0]
		# Most of a description is plain numbers.
		if item is float and first._type == TYPE_FLOAT and not first._is_whole:
			if item >= first._least and item <= first._most:
				copy.append(item)
				continue
		if problems.is_full():
			break
		var id: Variant = item.get("id") if item is Dictionary else null
		path.append(copy.size() if id == null else id)
		var entry: Variant = rule.read(item, problems)
		if id != null and entry is Dictionary:
			if ids.has(entry.get("id")):
				problems.add("duplicate id %s" % _shown(id))
			ids[entry.get("id")] = true
		copy.append(entry)
		path.pop_back()
	return copy


func _read_dictionary(given: Dictionary, problems: Problems) -> Dictionary:
	var copy := _defaults.duplicate()
	var path := problems.path
	var was_version_2 := problems.is_version_2
	if _keys.has("version"):
		problems.is_version_2 = _shown(given.get("version")) != "1"
	for name: Variant in given:
		var key := str(name)
		var rule: Rule = _keys.get(key, _other_keys)
		var value: Variant = given[name]
		path.append(key)
		if rule == null:
			if key != "$schema" and not key.begins_with("x-"):
				problems.add('unknown key "%s"%s' % [key, Ids.did_you_mean(key, _keys.keys())])
		elif typeof(value) != TYPE_NIL and not (rule._is_special and rule._skips(value, problems)):
			copy[key] = rule.read(value, problems)
		path.pop_back()
	if not copy.has_all(_required):
		for key: String in _required:
			if not copy.has(key):
				problems.add('"%s" is missing' % key)
	problems.is_version_2 = was_version_2
	return copy


func _skips(value: Variant, problems: Problems) -> bool:
	if value is Array and value.is_empty():
		return true
	if _schema.has("version2") and not problems.is_version_2:
		problems.warn('it is ignored in a file of version 1; set "version" to 2 to use it')
		return true
	if _schema.has("refused"):
		var advice := "Remove it, or export the cell with --live"
		problems.add('stringing at load does not take "%s". %s' % [problems.path[-1], advice])
	return _schema.has("refused")


func _range() -> String:
	if _least == _most:
		return " of %s" % _shown(_least)
	var bounds := PackedStringArray()
	if _schema.has("least"):
		bounds.append(" above 0" if _least > 0.0 and _least < 1e-9 else " from %s" % _shown(_least))
	if _schema.has("most"):
		bounds.append(" up to %s" % _shown(_most))
	return "".join(bounds)


static func _shown(value: Variant) -> String:
	if value is Array or value is Dictionary:
		return _NOUNS[typeof(value)]
	if value is String or value is StringName:
		return '"%s"' % str(value).left(60)
	return str(value).trim_suffix(".0").left(60)

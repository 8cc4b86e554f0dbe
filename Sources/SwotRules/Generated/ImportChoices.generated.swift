// swift-format-ignore-file
// Generated from ImportChoices.swift by scripts/calls. Run `make format`.

extension TableChoices {
    package init(json: JSON) throws(Invalid) {
        self.headingRow = try json.read("headingRow")
        self.front = try json["front"].isNull ? nil : json.read("front", in: 0...RowReader.mostColumns)
        self.back = try json["back"].isNull ? nil : json.read("back", in: 0...RowReader.mostColumns)
        self.tags = try json["tags"].isNull ? nil : json.read("tags", in: -1...RowReader.mostColumns)
        self.stack = try json["stack"].isNull ? nil : json.read("stack", in: -1...RowReader.mostColumns)
        self.joinsLines = try json.read("joinsLines")
        self.isLeftOut = try json.read("leftOut", or: false)
    }
}

extension ImportChoices {
    package init(json: JSON) throws(Invalid) {
        self.form = try json.read("format")
        self.encoding = try json.read("encoding")
        self.separator = try json.read("separator")
        self.cardSeparator = try json.read("cardSeparator")
        self.tables = try json.read("tables", or: [])
        self.skipsFaults = try json.read("skipFaults")
        self.skipsDuplicates = try json.read("skipDuplicates", or: false)
        self.changes = try json.read("changes")
        self.restoresDeleted = try json.read("restoreDeleted", or: false)
    }
}

extension Doubt {
    package var json: JSON {
        var object = JSONObject()
        object.put("question", self.question)
        object.put("key", self.key)
        object.put("taken", self.taken)
        object.put("other", self.other)
        object.put("table", self.table)
        return object.json
    }
}

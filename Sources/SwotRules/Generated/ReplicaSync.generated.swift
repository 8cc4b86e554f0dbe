// swift-format-ignore-file
// Generated from ReplicaSync.swift by scripts/calls. Run `make format`.

extension SyncBody {
    var json: JSON {
        var object = JSONObject()
        object.put("device", self.device)
        object.put("cursor", self.cursor)
        object.put("events", self.events)
        object.put("sendOnly", self.sendOnly)
        return object.json
    }
}

// swift-format-ignore-file
// Generated from SyncCalls.swift by scripts/calls. Run `make format`.

extension HistoryPage {
    var json: JSON {
        var object = JSONObject()
        object.put("events", self.events)
        object.put("next", self.next)
        return object.json
    }
}

extension HeldIDs {
    var json: JSON {
        var object = JSONObject()
        object.put("live", self.live)
        object.put("deleted", self.deleted)
        return object.json
    }
}

extension SyncOutcome {
    var json: JSON {
        var object = JSONObject()
        object.put("again", self.again)
        object.put("more", self.more)
        return object.json
    }
}

extension OutboxState {
    var json: JSON {
        var object = JSONObject()
        object.put("unsent", self.unsent)
        object.put("rejected", self.rejected)
        object.put("fresh", self.fresh)
        object.put("cursor", self.cursor)
        object.put("isResending", self.isResending)
        object.put("unreadable", self.unreadable)
        return object.json
    }
}

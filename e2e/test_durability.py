import http.client
import threading

from e2e.server import review


def test_sigkill_under_load_loses_no_acknowledged_answer(server):
    learner = server.learner()
    _, cards = learner.stack("Words", [(f"word {n}", "meaning") for n in range(16)])
    acknowledged = {card: [] for card in cards}

    def keep_answering(card, enough, target):
        cursor = None
        while True:
            answer = review(card)
            try:
                reply = learner.sync([answer], cursor).json
            except (OSError, http.client.HTTPException):
                return
            cursor = reply["cursor"]
            if reply["results"][0]["status"] == "accepted":
                acknowledged[card].append(answer["id"])
            if sum(map(len, acknowledged.values())) >= target:
                enough.set()

    for target in [300, 700, 1100]:
        enough = threading.Event()
        clients = [threading.Thread(target=keep_answering, args=(card, enough, target)) for card in cards]
        for client in clients:
            client.start()
        was_loaded = enough.wait(timeout=120)
        server.process.kill()
        server.process.wait()
        for client in clients:
            client.join()
        server.start()
        assert was_loaded
        for card, ids in acknowledged.items():
            stored = [item["id"] for item in learner.items(f"cards/{card}/log")]
            assert set(ids) <= set(stored) and len(stored) == len(set(stored))

from nlgpipe.grammar.xml import Element
class Guesser:
    def __init__(self,*a): pass
    def domain(self, service, written=None): return Element("domain", {"name": service.name})
    def slot_in(self, domain, slot): return Element("slot", {"name": slot.name})
    def intent_in(self, domain, intent): return Element("intent", {"name": intent.name})

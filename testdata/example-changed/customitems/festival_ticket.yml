material: PAPER
name: '&6Festival Ticket'
itemType: UNIQUE
consumable:
  type: lucky_ticket
  tier: 2
